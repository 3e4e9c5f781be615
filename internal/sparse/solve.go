package sparse

// A Solver runs conjugate gradients on (D − ρA)·x = b for a block of right-hand
// sides, with the positive diagonal D as preconditioner (Hestenes and Stiefel
// 1952). The lanes do not affect each other. The caller decides when each stops.
type Solver struct {
	a        *Matrix
	diagonal []float64
	rho      float64

	// Residual is b − (D − ρA)·x. It is filled with b before Start.
	Residual []Cell
	// Active marks the lanes that Step advances.
	Active [Lanes]bool

	direction, work []Cell
	size            Cell // The residual's squared length under D⁻¹.
}

// NewSolver returns a solver that can be started any number of times.
func NewSolver(a *Matrix, diagonal []float64, rho float64) *Solver {
	n := a.Len()
	return &Solver{a: a, diagonal: diagonal, rho: rho, Residual: make([]Cell, n), direction: make([]Cell, n), work: make([]Cell, n)}
}

// Start begins from x = 0. Lanes in which b is zero are not active.
func (s *Solver) Start() {
	s.size = s.precondition(s.direction)
	for lane, size := range s.size {
		s.Active[lane] = size > 0
	}
}

// Done reports whether no lane is active.
func (s *Solver) Done() bool { return s.Active == [Lanes]bool{} }

// Step improves x, and returns by how much bᵀx grew. A caller that wants only
// that sum passes nil.
func (s *Solver) Step(x []Cell) (gain Cell) {
	s.a.Mul(s.work, s.direction)
	for u, d := range s.diagonal {
		w, p, rho := &s.work[u], &s.direction[u], s.rho
		w[0], w[1], w[2], w[3] = d*p[0]-rho*w[0], d*p[1]-rho*w[1], d*p[2]-rho*w[2], d*p[3]-rho*w[3]
		w[4], w[5], w[6], w[7] = d*p[4]-rho*w[4], d*p[5]-rho*w[5], d*p[6]-rho*w[6], d*p[7]-rho*w[7]
	}
	var forward, back, turn Cell
	for lane, curvature := range Dot(s.direction, s.work) {
		if s.Active[lane] = s.Active[lane] && curvature > 0; s.Active[lane] {
			forward[lane] = s.size[lane] / curvature
			back[lane], gain[lane] = -forward[lane], forward[lane]*s.size[lane]
		}
	}
	AddScaled(x, x, forward, s.direction)
	AddScaled(s.Residual, s.Residual, back, s.work)
	size := s.precondition(s.work)
	for lane := range size {
		if s.Active[lane] {
			turn[lane] = size[lane] / s.size[lane]
		}
	}
	s.size = size
	AddScaled(s.direction, s.work, turn, s.direction)
	return gain
}

// precondition sets dst to D⁻¹ times the residual, and returns their product.
func (s *Solver) precondition(dst []Cell) Cell {
	for u, d := range s.diagonal {
		z, r, k := &dst[u], &s.Residual[u], 1/d
		z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7] = k*r[0], k*r[1], k*r[2], k*r[3], k*r[4], k*r[5], k*r[6], k*r[7]
	}
	return Dot(dst, s.Residual)
}
