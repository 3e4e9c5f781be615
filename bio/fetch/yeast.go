package fetch

import (
	"context"
	"path/filepath"

	"github.com/linchpin-bio/linchpin/bio/manifest"
)

// YeastCredits names those whose work the yeast benchmarks are. Please cite them.
const YeastCredits = `The yeast benchmarks are the work of these sources, whose own terms of use apply:
  networks    DIP (2010), BioGRID, and Gavin et al. 2006 (from github.com/Cecca/ugraph)
  labels      MIPS, SGD, DEG and OGEE
  evidence    SGD's GO slim, GEO GSE3431, COMPARTMENTS, and the complexes of MIPS, SGD, Aloy and CYC2008
  collected   by Zhao, Liu and Cao 2023, doi:10.1186/s12859-023-05583-8 (github.com/zhaohe555/SESN)
  domains     Pfam, with the counts of orthologs, from github.com/husaiccsu/MON`

// Benchmarks are the paths of three manifests, ready for [manifest.Load].
type Benchmarks struct {
	DIP, BioGRID, Gavin string
	// SetAside lists the new names of files that were in the way.
	SetAside []string
}

const (
	sesnRepository  = "zhaohe555/SESN/ee1cac9187bd6c6d823052e05a408e7a1831d251/"
	monRepository   = "husaiccsu/MON/c19e2f0090a95fff384ee044ddc27f304242efe8/"
	gavinRepository = "Cecca/ugraph/c80f784ce4b8b2eef3b2406eeb8b75f4c6ac687a/"
	gavinFile       = "gavin2006_socioaffinities_rescaled.txt"
)

func yeastDownloads() []download {
	return []download{
		{path: sesnRepository + "SESN_yeast.zip", folder: "SESN_yeast/", files: []file{
			{"DIP.txt", "192e00b97f9951b8fe75e7c1bc3d5e3ac825a95cefe47da6160b3ed969444622"},
			{"biogrid.txt", "95380b2694fb886fd020f353f36eb0bb0a693ce19677f88abc887dab6af5a6b4"},
			{"essentialprotein.txt", "e6d2afaae9cbda4a06789800bd85d0c18de9a6c593683264312d84838ab013c6"},
			{"gene_expression.txt", "fe15b1922570cf45cd1d665893b0aa1b560acd21cf37140359383c834e11d506"},
			{"go_slim.txt", "8649c242d1e215e0f5bdc1b29c53e8dea2c40d7438a368617265859bfd01be3c"},
			{"protein_complex.txt", "1b746ed350bfe8b610aedbb85c9c8801deeee62498c9afb993db3c5403f23ec5"},
			{"subceller_remove.txt", "89e32330f8077ee01c85f3c4127d7859696a87a29fae521dd95abf9d37be8d60"},
		}},
		{path: monRepository + "Domain.txt", files: []file{
			{"Domain.txt", "1aa81adf2dfd8a7616b581c995b84bb64e9579d153c1efb47d12245acbce52b2"},
		}},
		{path: monRepository + "orthology.txt", files: []file{
			{"orthology.txt", "82c6fcabd794387bba4d646125ce6c39e2b91c42541eb929e26f268025ec5d51"},
		}},
		{path: gavinRepository + "Reproducibility/Data/proteins/" + gavinFile, files: []file{
			{gavinFile, "b5c62d172becc462d266f22730197f1a0276dc7a7c5a1de8955eb8dbf643faf9"},
		}},
	}
}

// Yeast puts the DIP, BioGRID and Gavin benchmarks in a folder: 3 MB to download,
// and 12 MB on disk.
func Yeast(ctx context.Context, opt Options) (Benchmarks, error) {
	return yeast(ctx, opt, yeastDownloads())
}

func yeast(ctx context.Context, opt Options, downloads []download) (Benchmarks, error) {
	f, err := newFetcher(opt, "yeast")
	if err != nil {
		return Benchmarks{}, err
	}
	for _, d := range downloads {
		if err := f.fetch(ctx, d); err != nil {
			return Benchmarks{SetAside: f.setAside}, err
		}
	}
	var b Benchmarks
	for _, m := range []struct {
		path            *string
		file, name, ppi string
	}{
		{&b.DIP, "dip.json", "yeast DIP", "DIP.txt"},
		{&b.BioGRID, "biogrid.json", "yeast BioGRID", "biogrid.txt"},
		{&b.Gavin, "gavin.json", "yeast Gavin", gavinFile},
	} {
		*m.path = filepath.Join(f.Dir, m.file)
		if err := f.storeManifest(m.file, yeastManifest(m.name, m.ppi)); err != nil {
			return Benchmarks{SetAside: f.setAside}, err
		}
	}
	b.SetAside = f.setAside
	return b, nil
}

func yeastManifest(name, ppi string) manifest.Manifest {
	at := func(path string) manifest.File { return manifest.File{Path: path} }
	return manifest.Manifest{
		Name: name, PPI: at(ppi), Essential: at("essentialprotein.txt"), Domains: at("Domain.txt"),
		Locations: at("subceller_remove.txt"), Orthologs: manifest.Files{at("orthology.txt")}, GO: at("go_slim.txt"),
		Complexes: at("protein_complex.txt"), Expression: at("gene_expression.txt"), Cycles: 3,
	}
}
